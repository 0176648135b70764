export * from './push/push-control';
export * from './unsubscribe/screens';
