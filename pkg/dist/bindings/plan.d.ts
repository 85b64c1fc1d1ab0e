/* tslint:disable */
/* eslint-disable */

/**
 * The address of a batch's ends, which its answers follow.
 */
export function batchAddress(): number;

export function kindOf(file_start: Uint8Array | number[]): string | undefined;

export function plan(capacity: number, rate: number): any;

/**
 * Replaces the space for keys with `len` bytes, and returns their address.
 */
export function reserveKeyBytes(len: number): number;

/**
 * Makes a batch of the decimal text of `count` integers, which stand in place of its ends.
 */
export function spellIntegers(count: number): void;

export const engine: import('../core/key-buffer.js').Engine;
