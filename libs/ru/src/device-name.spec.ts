import { deviceName } from './device-name';

test.each([
  ['Mozilla/5.0 (Linux; Android 10) Chrome/120.0 YaBrowser/24.1 Mobile Safari/537.36', 'Яндекс Браузер, Android'],
  ['Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Safari/604.1', 'Safari, iPhone'],
  [null, 'Неизвестное устройство'],
])('%s is called %s', (agent, name) => expect(deviceName(agent)).toBe(name));
