/* The least total of guesses over all secrets, by a search that shares nothing with scripts/books.
 *
 *     cc -O3 -march=native -o confirm scripts/confirm_optimum.c
 *     ./confirm LENGTH SYMBOLS [repeats] [zero-may-lead]
 *
 * The total goes to stdout, and each first guess's branches to stderr as they are settled.
 * A set of secrets is remembered under its whole list of members, and a symmetry is used only
 * after it has been seen to map the set onto itself. Needs GCC or Clang, for the vector type.
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if defined __AVX512BW__
#define LANES 64
#elif defined __AVX2__
#define LANES 32
#else
#define LANES 16
#endif
typedef uint8_t Lanes __attribute__((vector_size(LANES)));
typedef uint16_t Number; /* A position in `spelling`. */

enum { LONGEST = 4, MOST = 5056, CLUES = 14, WIN = 0, ORDERS = 24, SWAPS = 45 };
enum { EXACT = 99, UNLIMITED = 1 << 24 };

/* ---- The rules ---- */

static int length, count;
static bool repeats, zero_may_lead, used[10];
static uint8_t spelling[MOST][LONGEST];
static int by_value[10000]; /* -1 where the rules forbid the number. */
static _Alignas(LANES) uint8_t clue[MOST][MOST];

static void list_numbers(void) {
    for (int value = 0; value < (length == 3 ? 1000 : 10000); value++) {
        uint8_t digits[LONGEST] = {0}, copies[10] = {0};
        bool allowed = true;
        for (int place = length - 1, rest = value; place >= 0; place--, rest /= 10) {
            int digit = digits[place] = rest % 10;
            allowed &= used[digit] && (repeats || !copies[digit]++);
        }
        allowed &= zero_may_lead || digits[0];
        by_value[value] = allowed ? count : -1;
        if (allowed && count == MOST) fputs("too many numbers\n", stderr), exit(2);
        if (allowed) memcpy(spelling[count++], digits, LONGEST);
    }
}

/* Clues are numbered as they are first met, which makes the win 0. */
static void score_all_pairs(void) {
    int code[LONGEST + 1][LONGEST + 1] = {{0}}, codes = 0;
    for (int a = 0; a < count; a++)
        for (int b = 0; b < count; b++) {
            int plus = 0, total = 0, spare[10] = {0};
            for (int place = 0; place < length; place++) spare[spelling[a][place]]++;
            for (int place = 0; place < length; place++) {
                plus += spelling[a][place] == spelling[b][place];
                total += spare[spelling[b][place]]-- > 0;
            }
            if (!code[plus][total]) code[plus][total] = ++codes;
            clue[a][b] = code[plus][total] - 1;
        }
}

/* ---- Sets of secrets, and what is known of their cost ---- */

typedef struct { const Number *members; int size; } Set; /* Ascending. */
typedef struct { int cost, depth; } Bound; /* From looking `depth` guesses ahead, or EXACT. */
typedef struct Entry { struct Entry *next; Bound bound; Number size, members[]; } Entry;

enum { BUCKETS = 1 << 23, MEMORY = 1 << 30 };
static Entry *buckets[BUCKETS];
static char *memory;
static size_t memory_used;

/* The checksum only chooses a bucket: an entry matches if every member does. */
static Bound *recall(Set set, bool create) {
    uint64_t sum = 0;
    for (int i = 0; i < set.size; i++) sum = (sum + set.members[i] + 1) * 0x9e3779b97f4a7c15u;
    Entry **bucket = &buckets[(sum >> 40) % BUCKETS];
    size_t key = set.size * sizeof(Number), room = (sizeof(Entry) + key + 7) / 8 * 8;
    for (Entry *entry = *bucket; entry; entry = entry->next)
        if (entry->size == set.size && !memcmp(entry->members, set.members, key))
            return &entry->bound;
    if (!create) return NULL;
    if (memory_used + room > MEMORY) memset(buckets, 0, sizeof buckets), memory_used = 0;
    Entry *entry = (Entry *)(memory + memory_used);
    memory_used += room;
    entry->next = *bucket, entry->size = set.size;
    memcpy(entry->members, set.members, key);
    *bucket = entry;
    return &entry->bound;
}

/* If no guess has over `ways` losing clues, guess k finds at most ways^(k-1) of the secrets. */
static int least_cost(int size, int ways) {
    int cost = 0;
    for (int found = 1; size > 0; size -= found, found *= ways) cost += size;
    return cost;
}

/* A few secrets cost 2n - 1 only if one of them tells the rest apart, and else 2n or more. */
static Bound bound_by_members(Set set) {
    int most = 0;
    for (int i = 0; i < set.size && most < set.size; i++) {
        unsigned seen = 0;
        for (int j = 0; j < set.size; j++) seen |= 1u << clue[set.members[i]][set.members[j]];
        if (__builtin_popcount(seen) > most) most = __builtin_popcount(seen);
    }
    return (Bound){2 * set.size - (most == set.size), most >= set.size - 1 ? EXACT : 0};
}

static Bound known(Set set, int ways) {
    if (set.size <= 2) return (Bound){set.size ? 2 * set.size - 1 : 0, EXACT};
    Bound bound = {least_cost(set.size, ways), 0};
    if (set.size <= 8) {
        Bound direct = bound_by_members(set);
        if (direct.cost >= bound.cost) bound = direct;
        if (bound.depth == EXACT) return bound;
    }
    Bound *kept = recall(set, false);
    return kept && kept->cost >= bound.cost ? *kept : bound;
}

/* For every guess, a cost that it cannot beat. Returns the most losing clues that any can get. */
static int bound_guesses(Set set, int ways, uint16_t *bounds) {
    uint8_t most = 1;
    if (set.size > UINT8_MAX) {
        for (int guess = 0; guess < count; guess++) {
            int sizes[CLUES] = {0};
            for (int i = 0; i < set.size; i++) sizes[clue[guess][set.members[i]]]++;
            bounds[guess] = set.size;
            for (int c = WIN + 1; c < CLUES; c++) bounds[guess] += least_cost(sizes[c], ways);
        }
        return ways;
    }
    /* The first three terms of least_cost, for many guesses at once. A true lane is -1. */
    const uint8_t in_two = ways + 1;
    Lanes widest = {0};
    for (int first = 0; first < count; first += LANES) {
        Lanes sizes[CLUES] = {{0}}, parts = {0}, late = {0};
        for (int i = 0; i < set.size; i++) {
            Lanes clues = *(Lanes *)&clue[set.members[i]][first];
            for (uint8_t c = WIN + 1; c < CLUES; c++) sizes[c] -= (Lanes)(clues == c);
        }
        for (int c = WIN + 1; c < CLUES; c++) {
            parts -= (Lanes)(sizes[c] != 0);
            late += (sizes[c] - in_two) & (Lanes)(sizes[c] > in_two);
        }
        for (int lane = 0; lane < LANES; lane++) {
            bounds[first + lane] = 3 * set.size - parts[lane] + late[lane];
            widest[lane] = parts[lane] > widest[lane] ? parts[lane] : widest[lane];
        }
    }
    for (int i = 0; i < set.size; i++) bounds[set.members[i]] -= 2;
    for (int lane = 0; lane < LANES; lane++) most = widest[lane] > most ? widest[lane] : most;
    return most;
}

/* ---- Symmetries: of guesses that they map to one another, only the first is tried ---- */

typedef struct { uint8_t place[LONGEST], digit[10]; } Map;
typedef struct { Map swaps[SWAPS], shuffles[ORDERS]; int swap_count, shuffle_count; } Symmetries;
typedef struct Path { Number guess; const struct Path *before; } Path;

static const Map SAME = {{0, 1, 2, 3}, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}};
static Map orders[ORDERS];
static int order_count;

static void list_orders(Map map, int place) {
    if (place == length && memcmp(&map, &SAME, sizeof map)) orders[order_count++] = map;
    for (int other = place; other < length && other < LONGEST; other++) {
        Map next = map;
        next.place[place] = map.place[other], next.place[other] = map.place[place];
        list_orders(next, place + 1);
    }
}

static int image(const Map *map, int number) {
    int value = 0;
    for (int place = 0; place < length; place++)
        value = 10 * value + map->digit[spelling[number][map->place[place]]];
    return by_value[value];
}

/* Whether the map keeps the legal guesses legal, and the set as it is. */
static bool preserves(const Map *map, Set set, const bool *member) {
    if (used[0] && !zero_may_lead && (map->digit[0] || map->place[0])) return false;
    for (int i = 0; i < set.size; i++)
        if (!member[image(map, set.members[i])]) return false;
    return true;
}

/* Renames digits so that the reordered guesses of `path` read as before, if that can be done. */
static bool restore(Map *map, const Path *path) {
    for (; path; path = path->before)
        for (int place = 0; place < length; place++)
            map->digit[spelling[path->guess][map->place[place]]] = spelling[path->guess][place];
    unsigned seen = 0;
    for (int digit = 0; digit < 10; digit++) seen |= 1u << map->digit[digit];
    return seen == 1023;
}

static void find_symmetries(Set set, const Path *path, Symmetries *found) {
    bool member[MOST] = {0};
    for (int i = 0; i < set.size; i++) member[set.members[i]] = true;
    found->swap_count = found->shuffle_count = 0;
    for (int a = 0; a < 10; a++)
        for (int b = 0; b < a; b++) {
            Map map = SAME;
            map.digit[a] = b, map.digit[b] = a;
            if (used[a] && used[b] && preserves(&map, set, member))
                found->swaps[found->swap_count++] = map;
        }
    for (int i = 0; i < order_count; i++) {
        Map map = orders[i];
        if (restore(&map, path) && preserves(&map, set, member))
            found->shuffles[found->shuffle_count++] = map;
    }
}

static bool has_earlier_twin(const Symmetries *symmetries, int guess) {
    for (int i = -1; i < symmetries->shuffle_count; i++) {
        int twin = i < 0 ? guess : image(&symmetries->shuffles[i], guess);
        for (int k = 0; k < symmetries->swap_count && twin >= guess; k++) {
            int swapped = image(&symmetries->swaps[k], twin);
            if (swapped < twin) twin = swapped, k = -1;
        }
        if (twin < guess) return true;
    }
    return false;
}

/* ---- The search ----
 * Every value is a lower bound on the true cost. With depth EXACT, one below `limit` is that cost.
 */

static int search(Set set, int ways, int depth, int limit, const Path *path);

static void print_number(int number) {
    for (int place = 0; place < length; place++) fputc('0' + spelling[number][place], stderr);
}

static void report(int guess, Set part, Bound bound) {
    print_number(guess);
    fputs(", clue as for ", stderr);
    print_number(part.members[0]);
    fprintf(stderr, ": %d secrets, total %s%d\n", part.size,
            bound.depth == EXACT ? "" : "at least ", bound.cost);
}

static int try_guess(Set set, int guess, int ways, int depth, int limit, const Path *before) {
    Number sorted[set.size];
    int sizes[CLUES] = {0}, next[CLUES], part_count = 0, cost = set.size;
    Set parts[CLUES];
    Bound bounds[CLUES];
    for (int i = 0; i < set.size; i++) sizes[clue[set.members[i]][guess]]++;
    for (int c = 0, start = 0; c < CLUES; start += sizes[c++]) {
        next[c] = start;
        if (sizes[c] == set.size) return UNLIMITED; /* It tells nothing. */
        if (c == WIN || !sizes[c]) continue;
        int k = part_count++;
        for (; k && parts[k - 1].size < sizes[c]; k--) parts[k] = parts[k - 1];
        parts[k] = (Set){sorted + start, sizes[c]};
    }
    for (int i = 0; i < set.size; i++) sorted[next[clue[set.members[i]][guess]]++] = set.members[i];
    for (int k = 0; k < part_count; k++) cost += (bounds[k] = known(parts[k], ways)).cost;

    /* Shallow looks at every part refute most guesses before any part is solved. */
    Path path = {guess, before};
    int deepest = depth == EXACT ? EXACT : depth - 1;
    for (int look = 1; look <= deepest && cost < limit; look = look == 2 ? EXACT : look + 1)
        for (int k = 0; k < part_count && cost < limit; k++) {
            if (bounds[k].depth < look) {
                int others = cost - bounds[k].cost;
                int own = search(parts[k], ways, look, limit - others, &path);
                if (own > bounds[k].cost) bounds[k].cost = own;
                cost = others + bounds[k].cost;
                bounds[k].depth = cost < limit ? look : 0;
            }
            if (!before && look == EXACT) report(guess, parts[k], bounds[k]);
        }
    if (!before) {
        print_number(guess);
        fprintf(stderr, ": %s%d\n", cost < limit ? "" : "at least ", cost);
    }
    return cost;
}

/* Even splits come first. The low bits hold the guess. */
static uint64_t rank(Set set, int guess) {
    uint64_t sizes[CLUES] = {0}, pairs = 0;
    for (int i = 0; i < set.size; i++) pairs += sizes[clue[set.members[i]][guess]]++;
    return pairs << 16 | guess;
}

static int ascending(const void *a, const void *b) {
    return (*(uint64_t *)a > *(uint64_t *)b) - (*(uint64_t *)a < *(uint64_t *)b);
}

static int best_guess(Set set, int ways, int depth, int limit, const Path *path) {
    uint16_t bounds[MOST], least = UINT16_MAX;
    ways = bound_guesses(set, ways, bounds);
    for (int guess = 0; guess < count; guess++)
        least = bounds[guess] < least ? bounds[guess] : least;
    if (depth == 1 || least >= limit) return least;

    /* One promising guess goes first, so that few others need to be ranked. */
    int first = 0, queued = 0;
    while (bounds[first] > least) first++;
    int best = try_guess(set, first, ways, depth, limit, path);
    if (best < limit) limit = best;
    if (best <= least) return best;

    Symmetries symmetries;
    uint64_t queue[MOST];
    find_symmetries(set, path, &symmetries);
    for (int guess = 0; guess < count; guess++)
        if (bounds[guess] < limit && guess != first && !has_earlier_twin(&symmetries, guess))
            queue[queued++] = rank(set, guess);
    qsort(queue, queued, sizeof *queue, ascending);
    for (int i = 0; i < queued; i++) {
        Number guess = queue[i];
        if (bounds[guess] >= limit) continue;
        int cost = try_guess(set, guess, ways, depth, limit, path);
        if (cost < limit) limit = cost;
    }
    return limit;
}

static int search(Set set, int ways, int depth, int limit, const Path *path) {
    Bound bound = known(set, ways);
    if (bound.depth >= depth || bound.cost >= limit) return bound.cost;
    int cost = best_guess(set, ways, depth, limit, path);
    if (cost < limit) bound.depth = depth;
    if (cost > bound.cost) bound.cost = cost;
    *recall(set, true) = bound;
    return bound.cost;
}

int main(int argc, char **argv) {
    length = argc > 2 ? atoi(argv[1]) : 0;
    bool valid = (length == 3 || length == 4) && !argv[2][strspn(argv[2], "0123456789")];
    for (int i = 3; i < argc; i++) {
        if (!strcmp(argv[i], "repeats")) repeats = true;
        else if (!strcmp(argv[i], "zero-may-lead")) zero_may_lead = true;
        else valid = false;
    }
    if (!valid) return fputs("arguments: 3|4 SYMBOLS [repeats] [zero-may-lead]\n", stderr), 2;
    for (const char *symbol = argv[2]; *symbol; symbol++) used[*symbol - '0'] = true;
    if (!(memory = malloc(MEMORY))) return perror(*argv), 1;
    list_numbers();
    if (!count) return fputs("no numbers\n", stderr), 2;
    score_all_pairs();
    list_orders(SAME, 0);
    static Number everyone[MOST];
    for (int number = 0; number < count; number++) everyone[number] = number;
    printf("%d\n", search((Set){everyone, count}, CLUES - 1, EXACT, UNLIMITED, NULL));
}
