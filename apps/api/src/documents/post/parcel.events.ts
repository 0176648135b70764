import type { Parcel } from './parcel.entity';

abstract class ParcelChange {
  constructor(readonly parcel: Parcel) {}
}

/** Staff have entered its tracking number. */
export class ParcelSent extends ParcelChange {}

export class ParcelDelivered extends ParcelChange {}
