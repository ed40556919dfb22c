// Most of a page is the same after a tap, and comparing text costs far less than parsing it.

// For HTML as htpy and browsers write it: values in double quotes, and every element closed or void.
const TAG = /<(\/?)(\w+)([^>"]*(?:"[^"]*"[^>"]*)*)>/g;
const ID = / id="([\w-]+)"/;
const VOID = new Set(["br", "col", "hr", "img", "input", "wbr"]);
const FIELD = /<(?:input|select|textarea)/;

/**
 * `rest` is `html` with each `unchanged` element left empty. `known` has the markup of each element that has
 * an id and holds no field, and is brought up to date.
 */
export function hollowed(html, known) {
  const open = [];
  const unchanged = [];
  let rest = "";
  let copied = 0;
  for (let tag; (tag = TAG.exec(html)); ) {
    const [, closing, name, attributes] = tag;
    const id = ID.exec(attributes)?.[1];
    if (closing) {
      const part = open.pop();
      const markup = part && html.slice(part.start, TAG.lastIndex);
      if (markup && !FIELD.test(markup)) known.set(part.id, markup);
    } else if (known.has(id) && html.startsWith(known.get(id), tag.index)) {
      rest += `${html.slice(copied, tag.index)}<${name} id="${id}"></${name}>`;
      copied = TAG.lastIndex = tag.index + known.get(id).length;
      unchanged.push(id);
    } else {
      known.delete(id);
      if (!VOID.has(name)) open.push(id && { id, start: tag.index });
    }
  }
  return { rest: rest + html.slice(copied), unchanged };
}
