export interface BillItem {
  /** Null on the rows of a tariff's own bid. */
  course_id: number | null;
  title: string;
  unit: string;
  quantity: number;
  price: number;
  /** These places were drawn from a tariff, so their price is 0. */
  by_tariff: boolean;
}

/** `quantity` × `price` − `discount` = `amount`. */
interface BillRow extends BillItem {
  discount: number;
  amount: number;
}

/** Each sum is that of the rows, to the kopeck. */
export interface Bill {
  rows: BillRow[];
  subtotal: number;
  discount: number;
  total: number;
}

export const sumOf = (values: number[]) => values.reduce((sum, value) => sum + value, 0);

/** `amount` × `part` / `whole`, rounded down. The product can be too big for a float. */
export const shareOf = (amount: number, part: number, whole: number) =>
  whole === 0 ? 0 : Number((BigInt(amount) * BigInt(part)) / BigInt(whole));

/** Splits an amount in proportion. Rounding the running sum loses no kopeck, and gives no part more than its weight. */
export function spread(amount: number, weights: number[]): number[] {
  const whole = sumOf(weights);
  let passed = 0;
  return weights.map((weight) => {
    const before = shareOf(amount, passed, whole);
    passed += weight;
    return shareOf(amount, passed, whole) - before;
  });
}

export function billOf(items: BillItem[], wantedDiscount: number): Bill {
  const billed = items.filter((item) => item.quantity > 0);
  const costs = billed.map((item) => item.quantity * item.price);
  const subtotal = sumOf(costs);
  const discount = Math.min(wantedDiscount, subtotal);
  const discounts = spread(discount, costs);
  const rows = billed.map((item, index) => {
    const share = discounts[index] ?? 0;
    return { ...item, discount: share, amount: item.quantity * item.price - share };
  });
  return { rows, subtotal, discount, total: subtotal - discount };
}
