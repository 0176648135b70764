import { HelpArticle, HelpCategory, HelpInstall } from './help/help.entities';
import { HelpModule } from './help/help.module';
import { SiteSettings } from './site/site-settings.entity';
import { SiteModule } from './site/site.module';
import { EmailChoice } from './email-choices/email-choice.entity';
import { EmailChoicesModule } from './email-choices/email-choices.module';
import { PushMessage } from './web-push/push-message.entity';
import { PushSubscription } from './web-push/push-subscription.entity';
import { WebPushModule } from './web-push/web-push.module';

export const OUTREACH = {
  modules: [HelpModule, SiteModule, EmailChoicesModule, WebPushModule],
  entities: [HelpCategory, HelpArticle, HelpInstall, SiteSettings, EmailChoice, PushMessage, PushSubscription],
};

export * from './email-choices/company-choices.service';
export { COMPANY_KINDS as COMPANY_LETTER_KINDS } from './email-choices/email-choice.schemas';
export * from './email-choices/email-choices';
export { WebPush } from './web-push/web-push';
export { ArticlesService } from './help/articles.service';
export { CategoriesService } from './help/categories.service';
export * from './site/site.service';
