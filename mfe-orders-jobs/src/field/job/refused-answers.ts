import { createContext } from 'react';

/** By entry, the labels of the open job's answers that are typed but could not be saved. */
export const RefusedAnswers = createContext(new Map<number, string>());
