/** `14 Mar, 15:09`, for telling stored copies apart. */
export function describeTime(milliseconds: number): string {
  const parts = { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' } as const;
  return new Intl.DateTimeFormat('en-GB', parts).format(milliseconds);
}
