/** In order: most browsers also call themselves Chrome and Safari, and Android calls itself Linux. */
const BROWSERS = {
  YaBrowser: 'Яндекс Браузер',
  Edg: 'Edge',
  OPR: 'Opera',
  Firefox: 'Firefox',
  Chrome: 'Chrome',
  Safari: 'Safari',
};
const SYSTEMS = {
  Android: 'Android',
  iPhone: 'iPhone',
  iPad: 'iPad',
  Windows: 'Windows',
  Macintosh: 'macOS',
  Linux: 'Linux',
};

export function deviceName(userAgent: string | null): string {
  const nameIn = (names: Record<string, string>) =>
    Object.entries(names).find(([mark]) => userAgent?.includes(mark))?.[1];
  return [nameIn(BROWSERS) ?? 'Браузер', nameIn(SYSTEMS)].filter(Boolean).join(', ');
}
