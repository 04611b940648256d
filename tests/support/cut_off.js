// Lists the text that is cut off sideways. A name that ends in an ellipsis is shortened on purpose.
() => {
  const faults = [];
  const width = document.documentElement.clientWidth;
  if (document.body.scrollWidth > width + 1) faults.push(`the page is ${document.body.scrollWidth}px wide`);
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  next: while (texts.nextNode()) {
    const text = texts.currentNode;
    if (!text.data.trim() || !text.parentElement.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNode(text);
    const { left, right } = range.getBoundingClientRect();
    let cut = left < -1 || right > width + 1;
    for (let box = text.parentElement; box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.clipPath === "inset(50%)") continue next;
      if (style.textOverflow === "ellipsis" && text.parentElement.closest("bdi")) continue next;
      const clips = style.overflowX !== "visible" || box.matches(".btn, .paper, .slate, .seat");
      const edges = box.getBoundingClientRect();
      if (clips && edges.width && (left < edges.left - 1 || right > edges.right + 1)) cut = true;
    }
    if (cut && right > left) faults.push(text.data.trim());
  }
  return faults;
};
