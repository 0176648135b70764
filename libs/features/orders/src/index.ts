export * from './bids/bid-columns';
export * from './catalog/course-facts';
export * from './ordering/steps';
export * from './screens';
