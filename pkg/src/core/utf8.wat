;; Writes a JavaScript string into another module's memory as UTF-8, through the JS string builtins,
;; which Rust cannot target. It is a separate module, so the others still load in engines without them.
;; It copies the whole string to an array first, since the builtin `charCodeAt` is slower than
;; JavaScript's.
(module
  (type $units (array (mut i16)))
  (import "wasm:js-string" "intoCharCodeArray"
    (func $copy (param externref (ref null $units) i32) (result i32)))
  (import "wasm:js-string" "length" (func $count (param externref) (result i32)))
  (import "keys" "memory" (memory 0))
  (global $scratch (ref $units) (array.new_default $units (i32.const 1024)))

  ;; $text must not be empty. $start must have room for three bytes per UTF-16 unit, plus one byte.
  ;; Returns how many bytes were written, or -1 if $text has a surrogate or is longer than $scratch.
  (func (export "write") (param $text externref) (param $start i32) (result i32)
    (local $units (ref $units)) (local $length i32) (local $i i32) (local $end i32)
    (local $even i32) (local $odd i32) (local $high i32) (local $unit i32)
    (local.set $units (global.get $scratch))
    (if (i32.gt_u (call $count (local.get $text)) (array.len (local.get $units)))
      (then (return (i32.const -1))))
    (local.set $length (call $copy (local.get $text) (local.get $units) (i32.const 0)))

    ;; Write four units per store while they are ASCII. Past the string's end, $scratch holds units of an
    ;; earlier string. At worst, those send the last few units to the slower loop below.
    (loop $four
      (local.set $even (i32.or
        (array.get_u $units (local.get $units) (local.get $i))
        (i32.shl (array.get_u $units (local.get $units) (i32.add (local.get $i) (i32.const 2))) (i32.const 16))))
      (local.set $odd (i32.or
        (array.get_u $units (local.get $units) (i32.add (local.get $i) (i32.const 1)))
        (i32.shl (array.get_u $units (local.get $units) (i32.add (local.get $i) (i32.const 3))) (i32.const 16))))
      (local.set $high (i32.and (i32.or (local.get $even) (local.get $odd)) (i32.const 0xff80ff80)))
      (if (i32.eqz (local.get $high)) (then
        (i32.store (i32.add (local.get $start) (local.get $i))
          (i32.or (local.get $even) (i32.shl (local.get $odd) (i32.const 8))))
        (local.set $i (i32.add (local.get $i) (i32.const 4)))
        (br_if $four (i32.lt_u (local.get $i) (local.get $length)))
        (return (local.get $length)))))

    ;; Write the rest one unit at a time. A three-byte character takes a four-byte store, hence the extra
    ;; byte.
    (local.set $end (i32.add (local.get $start) (local.get $i)))
    (loop $one
      (local.set $unit (array.get_u $units (local.get $units) (local.get $i)))
      (local.set $end (i32.add (local.get $end)
        (if (result i32) (i32.lt_u (local.get $unit) (i32.const 0x80))
          (then (i32.store8 (local.get $end) (local.get $unit)) (i32.const 1))
          (else (if (result i32) (i32.lt_u (local.get $unit) (i32.const 0x800))
            (then
              (i32.store16 (local.get $end) (i32.or (i32.const 0x80c0) (i32.or
                (i32.shr_u (local.get $unit) (i32.const 6))
                (i32.shl (i32.and (local.get $unit) (i32.const 0x3f)) (i32.const 8)))))
              (i32.const 2))
            (else
              (if (i32.eq (i32.shr_u (local.get $unit) (i32.const 11)) (i32.const 0x1b))
                (then (return (i32.const -1))))
              (i32.store (local.get $end) (i32.or (i32.const 0x8080e0) (i32.or
                (i32.shr_u (local.get $unit) (i32.const 12)) (i32.or
                (i32.shl (i32.and (local.get $unit) (i32.const 0xfc0)) (i32.const 2))
                (i32.shl (i32.and (local.get $unit) (i32.const 0x3f)) (i32.const 16))))))
              (i32.const 3)))))))
      (br_if $one (i32.lt_u (local.tee $i (i32.add (local.get $i) (i32.const 1))) (local.get $length))))
    (i32.sub (local.get $end) (local.get $start))))
