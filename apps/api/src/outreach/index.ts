import { HelpArticle, HelpCategory, HelpInstall } from './help/help.entities';
import { HelpModule } from './help/help.module';
import { SiteSettings } from './site/site-settings.entity';
import { SiteModule } from './site/site.module';
import { Digest } from './digests/digest.entity';
import { DigestsModule } from './digests/digests.module';
import { EmailChoice } from './email-choices/email-choice.entity';
import { EmailChoicesModule } from './email-choices/email-choices.module';
import { News } from './news/news.entity';
import { NewsModule } from './news/news.module';
import { Notification, Occurrence } from './notifications/notification.entity';
import { NotificationsModule } from './notifications/notifications.module';
import { RemindersModule } from './reminders/reminders.module';
import { PushMessage } from './web-push/push-message.entity';
import { PushSubscription } from './web-push/push-subscription.entity';
import { WebPushModule } from './web-push/web-push.module';

export const OUTREACH = {
  modules: [
    HelpModule,
    SiteModule,
    EmailChoicesModule,
    WebPushModule,
    NotificationsModule,
    NewsModule,
    RemindersModule,
    DigestsModule,
  ],
  entities: [
    HelpCategory,
    HelpArticle,
    HelpInstall,
    SiteSettings,
    EmailChoice,
    PushMessage,
    PushSubscription,
    Occurrence,
    Notification,
    News,
    Digest,
  ],
};

export * from './email-choices/company-choices.service';
export { COMPANY_KINDS as COMPANY_LETTER_KINDS } from './email-choices/email-choice.schemas';
export * from './email-choices/email-choices';
export { Digests } from './digests/digests';
export { NewsService } from './news/news.service';
export { Announcer } from './notifications/announcer';
export { ENTRIES_LOCK as NOTIFICATIONS_LOCK } from './notifications/notification.entity';
export { NOTIFICATIONS } from './notifications/notification-kinds';
export { Reminders } from './reminders/reminders';
export { WebPush } from './web-push/web-push';
export { ArticlesService } from './help/articles.service';
export { CategoriesService } from './help/categories.service';
export * from './site/site.service';
