import { Button, type ButtonProps } from '@mantine/core';
import { Link } from 'react-router-dom';

export function LinkButton(props: ButtonProps & { to: string; replace?: boolean; target?: '_blank' }) {
  return <Button component={Link} {...props} />;
}
