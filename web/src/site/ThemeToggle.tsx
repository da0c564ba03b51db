import { Moon, Sun } from "lucide-preact";
import { isDark, toggleTheme } from "../state/preferences";
import { IconButton } from "../ui/controls";
import { MenuItem } from "./Navigation";

const otherTheme = () => (isDark.value ? { icon: Sun, label: "Light theme" } : { icon: Moon, label: "Dark theme" });

export const ThemeToggle = () => <IconButton {...otherTheme()} onClick={toggleTheme} />;

export const ThemeItem = () => <MenuItem {...otherTheme()} onClick={toggleTheme} />;
