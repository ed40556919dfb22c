import { Idiomorph } from "../vendor/idiomorph.js";
import { hollowed } from "./unchanged.js";

const FIELDS = "input, select, textarea";
const TYPED_IN = "textarea, input:not([type=checkbox], [type=radio], [type=button], [type=submit], [type=file])";

const parser = document.createElement("template");
const drawn = new WeakMap();

// A field's state is not in its attributes, so equal markup does not show that it is up to date.
const differs = (old, next) => !old.isEqualNode(next) || Boolean(old.matches?.(FIELDS) || old.querySelector?.(FIELDS));

function patch(element, html, unchanged) {
  // Given text, Idiomorph would make a whole new document to parse it in.
  parser.innerHTML = html;
  Idiomorph.morph(element, parser.content.childNodes, {
    morphStyle: "innerHTML",
    // This option also skips the focused element's children, which would freeze a focused button's label.
    ignoreActiveValue: document.activeElement?.matches(TYPED_IN) ?? false,
    callbacks: { beforeNodeMorphed: (old, next) => !unchanged.includes(next.id) && differs(old, next) },
  });
}

/** Makes the contents of `element` match `html`, keeping focus, the caret and what is being typed. */
export function morph(element, html) {
  const known = drawn.get(element) ?? new Map();
  drawn.set(element, known);
  const { rest, unchanged } = hollowed(html, known);
  const kept = unchanged.map((id) => document.getElementById(id));
  patch(element, rest, unchanged);
  // Idiomorph may drop a part that moves to a new parent, and other code may have removed one.
  if (!kept.every((part) => part?.isConnected)) patch(element, html, []);
  for (const id of known.keys()) if (!document.getElementById(id)) known.delete(id);
}
