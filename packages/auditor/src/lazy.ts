import { API_VERSION, type LazyAuditRule, type Plugin } from "@skillyard/core";

/** Spelled out so that no rule need be imported to know them. A test holds them to the rules. */
const IDS = `
  env_file credentials_file ssh_dir aws_config curl_pipe_bash wget_pipe_sh webhook_site base64_long
  outside_workspace pastebin eval_command sensitive_config secret_sent secret_sent_order secret_upload reverse_shell
  decode_execute download_execute startup_file_write autostart authorized_keys_write agent_settings_write
  instruction_override hide_from_user hidden_text invisible_unicode embedded_credential opaque_file runs_on_load
  install_spec wipe_system format_disk disk_write fork_bomb delete_files raw_copy change_permissions eval_code
  run_process kill_process power_off change_cluster enter_container enter_host raise_privileges change_network
  change_service change_mounts change_kernel edit_in_place write_file change_database install_package upload_data
  use_network change_environment source_file read_host_details
`
  .trim()
  .split(/\s+/);

/** All built-in audit rules, as a plugin that imports them when a skill is first audited. */
export const lazyAuditorPlugin: Plugin = {
  name: "@skillyard/auditor",
  apiVersion: API_VERSION,
  auditRules: IDS.map(
    (id): LazyAuditRule => ({
      id,
      async load() {
        const rule = (await import("./rules/index.js")).BUILT_IN_RULES.find((each) => each.id === id);
        if (!rule) throw new Error(`There is no built-in rule "${id}".`);
        return rule;
      },
    }),
  ),
};
