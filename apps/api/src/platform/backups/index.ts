export { describeLoss, readBackup, requireSameKey, type BackupContents } from './backup-contents';
export * from './backup-run.entity';
export * from './backup-schedule';
export * from './backups';
export * from './file-errors';
export * from './restore';
