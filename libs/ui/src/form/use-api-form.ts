import { fieldErrors } from '@dopusk/api-client';
import { useForm } from '@mantine/form';
import { useDidUpdate } from '@mantine/hooks';
import { useRef, useState, type FormEvent, type ReactNode } from 'react';
import { announceFailure, toast } from '../feedback/toasts';
import type { Rule } from './rules';

interface Options<Values, Result> {
  initialValues: Values;
  /** Fields that may be changed beside the form. A new initial value of one replaces its text, and the rest stay. */
  follows?: readonly (keyof Values & string)[];
  /** A list of rows takes an object with the rules of one row. */
  rules?: { [Name in keyof Values]?: Rule | Record<string, Rule> };
  submit(values: Values): { unwrap(): Promise<Result> };
  /** The text of the toast after a success. */
  saved?: string;
  onDone?(result: Result): unknown;
}

export interface FieldProps<Value> {
  name: string;
  value: Value;
  onChange: (value: Value) => void;
  onBlur: () => void;
  error?: ReactNode;
  required: boolean;
}

type Path<Values> = (keyof Values & string) | `${keyof Values & string}.${number}.${string}`;
type ValueAt<Values, Name> = Name extends keyof Values ? Values[Name] : string | null;

/** What `Form` needs to draw and send a form. */
export interface FormState {
  isSubmitting: boolean;
  /** A failure that neither a field nor a toast shows. */
  failure: string | null;
  hasUnsavedChanges(): boolean;
  onSubmit(event: FormEvent<HTMLFormElement>): void;
}

export interface ApiForm<Values> extends FormState {
  values: Values;
  set<Name extends keyof Values & string>(name: Name, value: Values[Name]): void;
  field<Name extends Path<Values>>(name: Name): FieldProps<ValueAt<Values, Name>>;
}

/** A field says so itself when what is typed in it has not become its value. */
const faultsIn = (element: HTMLFormElement) =>
  Object.fromEntries(
    [...element.querySelectorAll<HTMLElement>('[data-fault]')].map(({ dataset }) => [
      dataset.field ?? '',
      dataset.fault,
    ]),
  );

/** A form that checks on input and blur, sends once, and puts the server's errors beside their fields. */
export function useApiForm<Values extends object, Result>({
  initialValues,
  follows = [],
  rules = {},
  ...options
}: Options<Values, Result>): ApiForm<Values> {
  const ruleTable = rules as Record<string, Rule | Record<string, Rule> | undefined>;
  const form = useForm({
    // A copy: the store's records are frozen, and Mantine's own cloning keeps them so.
    initialValues: JSON.parse(JSON.stringify(initialValues)) as Record<string, unknown>,
    validate: ruleTable,
    validateInputOnChange: true,
    validateInputOnBlur: true,
  });
  useDidUpdate(() => {
    const known = form.getInitialValues();
    const changed = follows.filter((name) => initialValues[name] !== known[name]);
    const values = Object.fromEntries(changed.map((name) => [name, initialValues[name]]));
    form.setInitialValues({ ...known, ...values });
    form.setValues(values);
  }, [JSON.stringify(follows.map((name) => initialValues[name]))]);
  const [isSubmitting, setSubmitting] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  // State changes too late to stop a double click, or to let `onDone` navigate away.
  const isBusy = useRef(false);

  function focusFirst(element: HTMLFormElement, errors: object): boolean {
    const input = [...element.querySelectorAll<HTMLElement>('[data-field]')].find(
      ({ dataset }) => (dataset.field ?? '') in errors,
    );
    input?.focus();
    return input !== undefined;
  }

  async function send(element: HTMLFormElement): Promise<void> {
    const errors = { ...form.validate().errors, ...faultsIn(element) };
    if (Object.keys(errors).length > 0) {
      form.setErrors(errors);
      return void focusFirst(element, errors);
    }
    const values = form.getValues();
    isBusy.current = true;
    setSubmitting(true);
    setFailure(null);
    try {
      const result = await options.submit(values as Values).unwrap();
      form.resetDirty(values);
      if (options.saved) toast.success(options.saved);
      await options.onDone?.(result);
    } catch (error) {
      form.setErrors(fieldErrors(error));
      if (!focusFirst(element, fieldErrors(error))) setFailure(announceFailure(error));
    } finally {
      isBusy.current = false;
      setSubmitting(false);
    }
  }

  return {
    values: form.values as Values,
    isSubmitting,
    failure,
    hasUnsavedChanges: () => !isBusy.current && form.isDirty(),
    set: (name, value) => form.setFieldValue(name as string, value),
    onSubmit(event) {
      event.preventDefault();
      // A dialog's form may lie inside a page's form in React's tree.
      event.stopPropagation();
      if (!isBusy.current) void send(event.currentTarget);
    },
    field<Name extends Path<Values>>(name: Name) {
      const [head = '', , column = ''] = name.split('.');
      const rule = ruleTable[head];
      return {
        name,
        value: form.getInputProps(name as string).value as ValueAt<Values, Name>,
        onChange: (value: unknown) => form.setFieldValue(name as string, value),
        onBlur: () => void form.validateField(name as string),
        error: form.errors[name],
        required: (typeof rule === 'function' ? rule : rule?.[column])?.isRequired ?? false,
      };
    },
  };
}
