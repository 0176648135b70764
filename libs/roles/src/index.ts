export * from './capabilities';
export * from './constants';
export * from './navigation';
export * from './roles';
export * from './routes';
export * from './goals';
export * from './web-apps';
