// The lesson's words and solutions. Load this with `import()`: a first visit doesn't need them.
//
// Each `.html` file here and each solution is under its file's name. A solution is also under its
// name plus `.html`, with syntax colours.

export { texts as default } from "built:lesson";
