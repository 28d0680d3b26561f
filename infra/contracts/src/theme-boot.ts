export const THEME_STORAGE_KEY = 'leadflow-theme';

/** Runs inline in the document's head, so that the first paint already has the chosen theme. */
export const THEME_BOOT_SCRIPT = `try {
  const theme = localStorage.getItem('${THEME_STORAGE_KEY}');
  const chosen = theme === 'light' || theme === 'dark';
  if (chosen) document.documentElement.dataset.theme = theme;
  document.documentElement.style.colorScheme = chosen ? theme : 'light dark';
} catch {}`;
