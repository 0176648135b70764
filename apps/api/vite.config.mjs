import { serverConfig } from '../../tools/vite/server.mjs';

export default serverConfig(import.meta.dirname);
