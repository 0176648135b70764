/** A full load, after which the server picks the app anew and nothing of this one stays in memory. */
export const loadPage = (path: string) => window.location.assign(path);

export const reloadPage = () => window.location.reload();
