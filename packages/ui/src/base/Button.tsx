import { clsx } from 'clsx';
import type { ComponentProps } from 'react';
import styles from './Button.module.css';

interface Props extends ComponentProps<'button'> {
  tone?: 'primary' | 'plain' | 'quiet';
}

export function Button({ tone = 'plain', className, ...rest }: Props) {
  return <button type="button" className={clsx(styles.button, styles[tone], className)} {...rest} />;
}
