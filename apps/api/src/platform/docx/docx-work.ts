import { heavyWork } from '../threads/thread-pool';
import type * as DocxThread from './docx.thread';

export const { checkTemplate, fillDocx, packDocx } = heavyWork.module<typeof DocxThread>('docx');
