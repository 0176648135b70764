export { checkTemplate } from './check-template';
export { fillDocx } from './fill-docx';
export { packDocx } from './pack-docx';
