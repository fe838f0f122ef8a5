// Sphinx's own search drops digits and single letters, so it can't find "1.4" or "nilai p".
// This one finds the sections that have the phrase, or failing that, all of its words.
const query = new URLSearchParams(location.search).get("q") ?? "";
const words = query.split(/[\s"“”]+/).filter(Boolean);

function pattern(phrase) {
  const text = phrase.map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join(" ");
  // A word may go on, as "residuals" does. A number or a lone letter may not.
  const end = /(\d|(^|-).)$/.test(phrase.at(-1)) ? "(?![\\p{L}\\d])" : "";
  return new RegExp(`(?<![\\p{L}\\d])${text.replace(/[ -]/g, "[ -]")}${end}`, "iu");
}

function matches(patterns) {
  const has = (text) => patterns.every((one) => one.test(text));
  const inHeading = (each) => has(each.heading) * (each.heading == each.page ? 2 : 1);
  const count = (each) => each.text.split(patterns[0]).length;
  return sections
    .filter((each) => has(`${each.heading} ${each.text}`))
    .sort((first, second) => inHeading(second) - inHeading(first) || count(second) - count(first))
    .map((each) => ({ ...each, at: each.text.search(patterns[0]) }));
}

if (words.length) {
  let found = matches([pattern(words)]);
  if (!found.length) found = matches(words.map((word) => pattern([word])));
  for (const { address, page, heading, text, at } of found) {
    const [item, link, excerpt] = ["li", "a", "p"].map((name) => document.createElement(name));
    link.href = address;
    link.textContent = page == heading ? page : `${page} › ${heading}`;
    const start = at > 60 ? text.indexOf(" ", at - 60) + 1 : 0;
    excerpt.textContent = `${start ? "…" : ""}${text.slice(start, start + 160)}…`;
    item.append(link, excerpt);
    document.querySelector("ul.search").append(item);
  }
  document.getElementById("nothing-found").hidden = found.length > 0;
}
document.querySelectorAll("input[name=q]").forEach((box) => (box.value = query));
document.querySelectorAll(".languages a").forEach((link) => (link.search = location.search));
