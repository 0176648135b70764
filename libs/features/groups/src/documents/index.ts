export * from './flow-documents-panel';
export * from './issue-panels';
export * from './paper-details-panel';
export * from './commission-picker';
