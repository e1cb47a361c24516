/** Asks the browser never to clear the arcade's storage by itself. Resolves to whether it has agreed. */
export async function keepStorage(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    // Only a secure page may ask.
    return false;
  }
}

/** Safari, and any browser on iOS, erases a site's storage after seven days of use without a visit. It spares installed apps. */
export function erasesUnvisitedSites(): boolean {
  const { userAgent, standalone } = navigator;
  const isWebKit =
    /iPhone|iPad/.test(userAgent) || (/Macintosh.*Safari/.test(userAgent) && !userAgent.includes('Chrome'));
  return isWebKit && !standalone && !matchMedia('(display-mode: standalone)').matches;
}
