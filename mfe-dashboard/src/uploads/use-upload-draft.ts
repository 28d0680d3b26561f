import {
  FILE_IS_EMPTY,
  FILE_TOO_LARGE,
  MAX_FILE_BYTES,
} from '@leadflow/contracts/lists/file-limits';
import type {
  Upload,
  UploadChoices,
  UploadPreview,
  UploadPurpose,
} from '@leadflow/contracts/lists/uploads';
import { callFunction, errorMessage, refreshTables, uploadToFunction } from '@leadflow/shared-auth';
import { useEffect, useRef, useState } from 'react';

import { fetchUpload } from './use-uploads';

export type DraftState =
  | { step: 'choosing' }
  | { step: 'sending'; fileName: string; sentShare: number }
  | { step: 'reviewing'; preview: UploadPreview; activity: 'idle' | 'reading' | 'starting' }
  | { step: 'started'; upload: Upload };

export interface UploadDraft {
  state: DraftState;
  error: string | null;
  send: (file: File, purpose: UploadPurpose, isShared: boolean) => void;
  correct: (choices: UploadChoices) => void;
  start: () => void;
  /** Back to choosing a file. An import that has started goes on. */
  reset: () => void;
}

/** Every request carries them all, since an earlier one may have been cut short. */
function choicesOf({ mapping, custom, country, values }: UploadPreview): UploadChoices {
  return { mapping, country, values, ...(custom.length > 0 && { custom }) };
}

async function startImport(preview: UploadPreview): Promise<Upload> {
  try {
    return await callFunction<Upload>(`uploads/${preview.id}/start`, { body: choicesOf(preview) });
  } catch (failure) {
    // If only the reply was lost, now or at an earlier press, the import is under way.
    const stored = await fetchUpload(preview.id).catch(() => null);
    if (!stored || stored.status === 'draft') throw failure;
    return stored;
  }
}

/** A file's way from the drop zone to the start of its import. */
export function useUploadDraft(): UploadDraft {
  const [state, setState] = useState<DraftState>({ step: 'choosing' });
  const [error, setError] = useState<string | null>(null);
  const latest = useRef<AbortController | null>(null);
  useEffect(() => () => latest.current?.abort(), []);

  /** Only the latest request may change the screen. */
  function attempt(
    pending: DraftState,
    fallback: DraftState,
    request: (signal: AbortSignal) => Promise<DraftState>,
  ): void {
    latest.current?.abort();
    const { signal } = (latest.current = new AbortController());
    setState(pending);
    setError(null);
    request(signal).then(
      (next) => !signal.aborted && setState(next),
      (failure: unknown) => {
        if (signal.aborted) return;
        setState(fallback);
        setError(errorMessage(failure));
      },
    );
  }

  function send(file: File, purpose: UploadPurpose, isShared: boolean): void {
    if (file.size === 0 || file.size > MAX_FILE_BYTES) {
      setError(file.size === 0 ? FILE_IS_EMPTY : FILE_TOO_LARGE);
      return;
    }
    const sending = { step: 'sending', fileName: file.name, sentShare: 0 } as const;
    attempt(sending, { step: 'choosing' }, async (signal) => {
      const preview = await uploadToFunction<UploadPreview>('uploads', file, {
        query: { purpose, name: file.name, shared: isShared },
        onProgress: (sentShare) => !signal.aborted && setState({ ...sending, sentShare }),
        signal,
      });
      return { step: 'reviewing', preview, activity: 'idle' };
    });
  }

  function correct(choices: UploadChoices): void {
    if (state.step !== 'reviewing') return;
    const { id, custom } = state.preview;
    const isReadAgain = choices.sheet !== undefined || choices.encoding !== undefined;
    const body = isReadAgain ? choices : { ...choicesOf(state.preview), ...choices };
    const pending: DraftState = {
      step: 'reviewing',
      preview: {
        ...state.preview,
        ...choices,
        custom: custom.map((column, place) => ({ ...column, ...choices.custom?.[place] })),
      },
      activity: isReadAgain ? 'reading' : 'idle',
    };
    attempt(pending, state, async (signal) => ({
      step: 'reviewing',
      preview: await callFunction<UploadPreview>(`uploads/${id}/preview`, { body, signal }),
      activity: 'idle',
    }));
  }

  function start(): void {
    if (state.step !== 'reviewing') return;
    const { preview } = state;
    attempt({ ...state, activity: 'starting' }, state, async () => {
      const upload = await startImport(preview);
      void refreshTables('uploads');
      return { step: 'started', upload };
    });
  }

  function reset(): void {
    latest.current?.abort();
    if (state.step === 'reviewing' && state.activity !== 'starting') {
      // If this fails, the server discards the draft by itself within a day.
      callFunction(`uploads/${state.preview.id}`, { method: 'DELETE' }).catch(() => null);
    }
    setState({ step: 'choosing' });
    setError(null);
  }

  return { state, error, send, correct, start, reset };
}
