// What scrolls sideways must be within the Tab key's reach. Not every browser sees to that.
const watcher = new ResizeObserver((changes) => {
  for (const { target } of changes) {
    if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
    else target.removeAttribute("tabindex");
  }
});
addEventListener("load", () => {
  document.querySelectorAll("article :is(pre, .wide)").forEach((each) => watcher.observe(each));
});
