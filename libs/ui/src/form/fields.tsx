import { digitsOf, formatPhone, formatSnils } from '@dopusk/ru';
import { Checkbox, NativeSelect, SimpleGrid, Textarea, TextInput, type TextInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import type { FieldProps } from './use-api-form';

export interface Labelled {
  label: string;
  /** A hint under the field, with no full stop at its end. */
  description?: string;
}

/** A field shows a missing value as empty, and the API reads an empty one as "unknown". */
export type InputProps<Value> = Labelled & Omit<FieldProps<Value>, 'value'> & { value: Value | null | undefined };

const MASKS = {
  digits: { format: digitsOf, inputMode: 'numeric' },
  snils: { format: formatSnils, inputMode: 'numeric', placeholder: '123-456-789 00' },
  phone: { format: formatPhone, inputMode: 'tel', placeholder: '+7 900 123-45-67' },
} as const;

type TextFieldProps = InputProps<string> &
  Pick<
    TextInputProps,
    'type' | 'placeholder' | 'autoComplete' | 'autoCapitalize' | 'autoFocus' | 'disabled' | 'size'
  > & {
    mask?: keyof typeof MASKS;
  };

/** Reformatting moves the caret to the end; this puts it back after the same digit. */
function keepCaret(input: HTMLInputElement, formatted: string): void {
  const digitsAfter = digitsOf(input.value.slice(input.selectionStart ?? input.value.length)).length;
  let caret = formatted.length;
  while (caret > 0 && digitsOf(formatted.slice(caret)).length < digitsAfter) caret -= 1;
  if (digitsAfter > 0) queueMicrotask(() => input.setSelectionRange(caret, caret));
}

export function TextField({ value, onChange, mask, ...props }: TextFieldProps) {
  const { format, ...hints } = mask ? MASKS[mask] : { format: (text: string) => text };
  return (
    <TextInput
      autoComplete="off"
      {...hints}
      {...props}
      data-field={props.name}
      value={format(value ?? '')}
      onChange={({ currentTarget: input }) => {
        if (mask) keepCaret(input, format(input.value));
        onChange(format(input.value));
      }}
    />
  );
}

export function ParagraphField({ value, onChange, ...props }: InputProps<string>) {
  return (
    <Textarea
      rows={3}
      {...props}
      data-field={props.name}
      value={value ?? ''}
      onChange={(event) => onChange(event.currentTarget.value)}
    />
  );
}

export function WholeNumberField({ value, onChange, ...props }: InputProps<number>) {
  return (
    <TextField
      {...props}
      mask="digits"
      value={value ? String(value) : ''}
      onChange={(text) => onChange(Number(text.slice(0, 9)))}
    />
  );
}

interface SelectFieldProps<Value> extends Labelled, FieldProps<Value> {
  options: readonly (readonly [value: NoInfer<Value>, label: string])[];
  disabled?: boolean;
}

/** A short, fixed list of choices, whose values may be of any type. For records, use `Picker`. */
export function SelectField<Value>({ value, onChange, options, ...props }: SelectFieldProps<Value>) {
  const place = options.findIndex(([option]) => option === (value ?? null));
  const data = options.map(([, label], index) => ({ value: String(index), label }));
  // While the options are loading, or if they failed, the browser would pass off the first one as the value.
  const unlisted = place < 0 && value ? [{ value: String(place), label: '…', disabled: true }] : [];
  return (
    <NativeSelect
      {...props}
      data-field={props.name}
      data={[...unlisted, ...data]}
      value={String(place)}
      onChange={(event) => {
        const chosen = options[Number(event.currentTarget.value)];
        if (chosen) onChange(chosen[0]);
      }}
    />
  );
}

export function CheckField({ value, onChange, ...props }: InputProps<boolean>) {
  return (
    <Checkbox
      {...props}
      data-field={props.name}
      checked={value ?? false}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
  );
}

/** Fields side by side, or one under another on a phone. */
export function FieldRow({ columns = 2, children }: { columns?: number; children: ReactNode }) {
  return <SimpleGrid cols={{ base: 1, sm: columns }}>{children}</SimpleGrid>;
}
