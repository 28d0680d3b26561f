import { type RefObject, useEffect, useRef, useState } from 'react';

/** Whether that share of the element is on screen. Undefined until the browser has measured. */
export function useInView(
  threshold: number,
): [RefObject<HTMLDivElement | null>, boolean | undefined] {
  const element = useRef<HTMLDivElement>(null);
  const [isInView, setIsInView] = useState<boolean>();
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setIsInView(entries.at(-1)?.isIntersecting),
      { threshold },
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [threshold]);
  return [element, isInView];
}
