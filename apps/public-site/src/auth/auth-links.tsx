import { Anchor, Box } from '@mantine/core';

/** Full page loads: the server decides where a signed-in user goes. */
export function AuthLinks({ links }: { links: Record<string, string> }) {
  return (
    <Box
      display="grid"
      style={{ gridTemplateColumns: 'auto auto', justifyContent: 'space-between', columnGap: '1rem' }}
    >
      {Object.entries(links).map(([label, href]) => (
        <Anchor key={href} href={href} size="sm" py={8}>
          {label}
        </Anchor>
      ))}
    </Box>
  );
}
