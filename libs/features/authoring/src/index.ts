export type { MaterialCalls } from './materials/material-forms';
export { MaterialsEditor } from './materials/materials-editor';
export { useSendMaterial } from './materials/use-send-material';
export { MoveButtons } from './move-buttons';
export { QuestionForm } from './questions/question-form';
export { QuestionImport } from './questions/question-import';
export { QuestionList } from './questions/question-list';
export { WordPaste } from './word-paste/word-paste';
export { RichTextField } from './rich-text/rich-text-field';
