// What every page needs, but not until it has loaded. It comes as one file.

import "playaid/navigation/back.js";
import "playaid/navigation/unreached.js";
