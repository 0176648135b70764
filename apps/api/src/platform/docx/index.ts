export * from './docx-form';
export * from './docx-parts';
export * from './docx-templates';
export { checkTemplate, fillDocx } from './docx-work';
