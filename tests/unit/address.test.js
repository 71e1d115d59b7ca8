// Which addresses are worth sharing. None of them is ever requested.
import assert from "node:assert/strict";
import { test } from "node:test";
import { publicAddress } from "../../web/src/platform/public-address.ts";

test("a public page is shared without its query", () => {
  assert.equal(
    publicAddress("https://games.example/bulls/?lang=tr#x"),
    "https://games.example/bulls/",
  );
  assert.equal(publicAddress("http://10.games.example:8080/"), "http://10.games.example:8080/");
});

test("files, loopback and private networks are not", () => {
  const hosts = [
    "localhost:4096",
    "a.localhost",
    "127.0.0.1",
    "[::1]",
    "0.0.0.0",
    "192.168.1.5",
    "172.20.0.1",
    "10.0.0.7",
    "desk",
    "desk.local",
  ];
  for (const href of ["file:///home/me/game.html", ...hosts.map((host) => `http://${host}/`)]) {
    assert.equal(publicAddress(href), null, href);
  }
});
