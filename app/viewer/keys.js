// The pages work without this. It adds the arrow keys, and applies a choice as soon as it is made.
document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input, select")) return;
  const way = { ArrowLeft: "prev", ArrowRight: "next" }[event.key];
  if (way) document.querySelector(`a[rel=${way}]`)?.click();
});
document.addEventListener("change", (event) => {
  if (event.target.matches("select")) event.target.form.submit();
});
