/** On a phone the picture is far above the button that changed it. */
export function revealPicture(): void {
  document.querySelector(".figure")?.scrollIntoView({ block: "nearest" });
}
