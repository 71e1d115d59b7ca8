// What the builder compiles the board's JSX to.
export { Fragment as jsxFragment, h as jsxElement } from "preact";
