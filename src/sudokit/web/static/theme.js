// Not a module, so that it runs before the first paint.
{
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : system.matches);
  try {
    if (localStorage["sudokit.theme"]) root.dataset.theme = localStorage["sudokit.theme"];
  } catch {
    // Storage is blocked: the system's scheme stands.
  }
  addEventListener("DOMContentLoaded", () => {
    const button = document.getElementById("theme");
    button?.setAttribute("aria-pressed", isDark());
    button?.addEventListener("click", () => {
      root.dataset.theme = isDark() ? "light" : "dark";
      button.setAttribute("aria-pressed", isDark());
      localStorage["sudokit.theme"] = root.dataset.theme;
    });
  });
}
