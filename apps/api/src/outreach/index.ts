import { EmailChoice } from './email-choices/email-choice.entity';
import { EmailChoicesModule } from './email-choices/email-choices.module';
import { PushMessage } from './web-push/push-message.entity';
import { PushSubscription } from './web-push/push-subscription.entity';
import { WebPushModule } from './web-push/web-push.module';

export const OUTREACH = {
  modules: [EmailChoicesModule, WebPushModule],
  entities: [EmailChoice, PushMessage, PushSubscription],
};

export * from './email-choices/company-choices.service';
export { COMPANY_KINDS as COMPANY_LETTER_KINDS } from './email-choices/email-choice.schemas';
export * from './email-choices/email-choices';
export { WebPush } from './web-push/web-push';
