import { useGetEnquiryConsentQuery } from '@dopusk/api-client/enquiries';
import { CheckField, Loaded, ticked, type FieldProps } from '@dopusk/ui';
import { Text } from '@mantine/core';

export const consentRule = ticked('Без согласия мы не сможем вам ответить');

export function ConsentField(field: FieldProps<boolean>) {
  return (
    <div>
      <CheckField label="Даю согласие на обработку персональных данных" {...field} />
      <details>
        <Text component="summary" size="sm" c="dimmed" py={4} mt={4} style={{ cursor: 'pointer' }}>
          Прочитать согласие
        </Text>
        <Loaded query={useGetEnquiryConsentQuery()}>
          {({ text }) => (
            <Text size="sm" style={{ whiteSpace: 'pre-wrap' }}>
              {text}
            </Text>
          )}
        </Loaded>
      </details>
    </div>
  );
}
