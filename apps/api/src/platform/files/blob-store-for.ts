import type { Config } from '../config/config';
import type { BlobStore } from './blob-store';
import { DiskBlobStore } from './disk-blob-store';
import { S3BlobStore } from './s3/s3-blob-store';

export const blobStoreFor = ({ s3, dataDir }: Config): BlobStore =>
  s3 ? new S3BlobStore(s3) : new DiskBlobStore(dataDir);
