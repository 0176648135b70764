export * from './bell';
export * from './push/push-control';
export * from './unsubscribe/screens';
export * from './help/screens';
