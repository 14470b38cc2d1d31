// Norsk bokmål.

import game from "./game";
import screens from "./screens";

export default { ...screens, ...game };
