export * from './checksums';
export * from './dates';
export * from './money';
export * from './names';
export * from './passwords';
export * from './phones';
export * from './plural';
export * from './requisites';
