export const DELIVERY = [
  ['electronic', 'PDF в личном кабинете'],
  ['post', 'В личном кабинете и оригиналы почтой'],
] as const;
