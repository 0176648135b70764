/** In the order of checking: most browsers also call themselves Chrome and Safari, and Android is a Linux. */
const BROWSERS = {
  YaBrowser: 'Яндекс Браузер',
  SamsungBrowser: 'Samsung Internet',
  Edg: 'Edge',
  'OPR/': 'Opera',
  Firefox: 'Firefox',
  FxiOS: 'Firefox',
  CriOS: 'Chrome',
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

/** «Chrome, Android». Only a reading aid: a browser may call itself anything. */
export function deviceName(userAgent: string | null): string {
  const names = [BROWSERS, SYSTEMS].map(
    (table) => Object.entries(table).find(([mark]) => userAgent?.includes(mark))?.[1],
  );
  return names.filter(Boolean).join(', ') || 'Неизвестное устройство';
}
