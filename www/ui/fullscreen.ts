/**
 * Fills the screen with the page, where the browser allows that, until the returned function is called.
 * The browser keeps Escape for itself meanwhile, so `onLeft` hears when the user has ended it.
 */
export function fillScreen(onLeft: () => void): () => void {
  if (!document.fullscreenEnabled || document.fullscreenElement) return () => undefined;
  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener("fullscreenchange", () => document.fullscreenElement ?? onLeft(), { signal });
  const filled = document.documentElement.requestFullscreen();
  // A refusal leaves the page in its window, which serves too.
  filled.catch(() => undefined);
  return () => {
    listening.abort();
    filled.then(() => document.exitFullscreen()).catch(() => undefined);
  };
}
