// Kinds of character, as parts of regular expressions with the flag `u`.

/** Such as a soft hyphen or a zero-width space. A browser drops them from a host. */
export const INVISIBLE = String.raw`\p{Default_Ignorable_Code_Point}`;
/** The three dots of East Asian text that a browser takes for a dot in a host. */
export const WIDE_DOTS = '\u3002\uff0e\uff61';
/** Punctuation that is usual inside a URL, and so ends one only if no more of it follows. */
export const URL_PUNCTUATION = '[-._~%?#=&+@:$]';
/** Any other punctuation or symbol, and what is invisible. A link may end before each. */
export const SEPARATOR = String.raw`(?:(?!/|${URL_PUNCTUATION})[\p{P}\p{S}${INVISIBLE}])`;
/** A letter of a script that may follow a link with no space, or just as well be part of it. */
export const OTHER_SCRIPT = String.raw`[^\P{L}\p{Script=Latin}]`;
/** A letter of a script in which one word may follow another with no space. */
export const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\u30fc\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}]`;
